/* The card that tells of work in progress, or of what has gone wrong, over any screen. */
import { type Child, fill, find, make } from "./dom.ts";

const notice = find("div", "notice");

export function hideNotice(): void {
  notice.hidden = true;
  fill(notice);
}

/** An error that has taken its place stays. */
export function hideProgress(): void {
  if (notice.role === "status") hideNotice();
}

function show(role: string, ...children: Child[]): void {
  notice.role = role;
  notice.hidden = false;
  fill(notice, ...children);
}

/** `done` is from 0 to 1, where it is known. */
export type Report = (step: string, done?: number) => void;

export function showProgress(title: string, cancel: () => void): Report {
  const [text, bar] = [make("p"), make("progress", { ariaLabel: title })];
  show("status", make("h2", {}, title), text, bar, make("button", { onclick: cancel }, "Cancel"));
  return (step, done) => {
    text.textContent = step;
    if (done === undefined) bar.removeAttribute("value");
    else bar.value = done;
  };
}

export function showError(title: string, cause: string, ...remedies: Child[]): void {
  const close = make("button", { onclick: hideNotice }, "Close");
  show("alert", make("h2", {}, title), make("p", {}, cause), ...remedies, close);
}
