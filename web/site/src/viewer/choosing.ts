/* The ways in which files come to the page. */
import { droppedFiles } from "kilim";
import { find, make, messageOf } from "../dom.ts";
import { showError } from "../notice.ts";
import type { Given } from "./messages.ts";

/** Opens the browser's dialog, and calls `take` unless that is cancelled. */
export function choose(what: "file" | "files" | "folder", take: (files: Given) => void): void {
  const input = make("input", { type: "file", multiple: what !== "file", webkitdirectory: what === "folder" });
  input.onchange = () =>
    take(new Map([...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file])));
  input.click();
}

/** From the buttons of index.html, and from a drop anywhere on the page. */
export function acceptFiles(take: (files: Given) => void): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-choose]"))
    button.onclick = () => choose(button.dataset.choose === "folder" ? "folder" : "files", take);

  const veil = find("div", "drop");
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragstart", (event) => event.preventDefault()); // the gallery's pictures would count as files
  const welcome = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    veil.hidden = false;
  };
  addEventListener("dragenter", welcome);
  addEventListener("dragover", welcome);
  veil.ondragleave = veil.onpointermove = () => (veil.hidden = true); // the pointer moves only once a drag is over
  addEventListener("drop", (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    veil.hidden = true;
    droppedFiles(event.dataTransfer).then(take, (error: unknown) => showError("Cannot read that", messageOf(error)));
  });
}
