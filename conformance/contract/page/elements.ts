/** A string always becomes text, never markup. `false` and `undefined` are left out. */
export type Child = Node | string | false | undefined | readonly Child[];

/** `true` sets an attribute with no value; `false` and `undefined` leave it out. */
export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

function appendTo(parent: Element, child: Child): void {
  if (typeof child === "string" || child instanceof Node) parent.append(child);
  else if (child) for (const each of child) appendTo(parent, each);
}

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : `${value}`);
  }
}

export function setChildren(parent: Element, ...children: Child[]): void {
  parent.replaceChildren();
  appendTo(parent, children);
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  appendTo(element, children);
  return element;
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  appendTo(element, children);
  return element;
}
