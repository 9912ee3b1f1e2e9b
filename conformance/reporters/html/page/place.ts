/** Where the reader was in a view. Lists and links are counted in the order of the page. */
export interface Place {
  readonly scroll: number;
  readonly openLists: readonly boolean[];
  readonly focusedLink: number;
}

export function placeIn(main: HTMLElement): Place {
  return {
    scroll: scrollY,
    openLists: [...main.querySelectorAll("details")].map(({ open }) => open),
    focusedLink: [...main.querySelectorAll("a")].indexOf(document.activeElement as HTMLAnchorElement),
  };
}

export function returnTo(main: HTMLElement, { scroll, openLists, focusedLink }: Place): void {
  // This collection is live, so it takes in the lists that an opened one holds.
  const lists = main.getElementsByTagName("details");
  for (const [index, isOpen] of openLists.entries()) {
    const list = lists[index];
    if (!list || !isOpen) continue;
    list.open = true;
    // The browser would send this later, and the list has to be filled before the scroll.
    list.dispatchEvent(new Event("toggle"));
  }
  main.querySelectorAll("a")[focusedLink]?.focus({ preventScroll: true });
  scrollTo(0, scroll);
}
