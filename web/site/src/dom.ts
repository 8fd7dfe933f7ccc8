/* Building the page. A string always becomes text and never markup, so a map's names are safe to pass. */

type Tags = HTMLElementTagNameMap;
export type Child = Node | string | false | null | undefined;

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function make<Tag extends keyof Tags>(
  tag: Tag,
  fields: Partial<Omit<Tags[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: Child[]
): Tags[Tag] {
  const element = Object.assign(document.createElement(tag), fields);
  fill(element, ...children);
  return element;
}

/** An element of index.html. */
export function find<Tag extends keyof Tags>(tag: Tag, id: string): Tags[Tag] {
  const element = document.querySelector<Tags[Tag]>(`${tag}#${id}`);
  if (!element) throw new Error(`index.html has no ${tag}#${id}`);
  return element;
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** A list whose rows are made a batch at a time, on request, since a map may have any number of them. */
export function longList<Item>(className: string, items: Item[], row: (item: Item) => Child[], batch = 200): Node {
  const list = make("ul", { className });
  const addFrom = (start: number): void => {
    const end = start + batch;
    list.append(...items.slice(start, end).map((item) => make("li", {}, ...row(item))));
    if (end >= items.length) return;
    const onclick = (): void => {
      more.remove();
      addFrom(end);
    };
    const more = make("li", {}, make("button", { className: "link", onclick }, `${items.length - end} more`));
    list.append(more);
  };
  addFrom(0);
  return list;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
