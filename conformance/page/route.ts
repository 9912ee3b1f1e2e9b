const PARTS = ["program", "failure", "original", "shift"] as const;

/** Which view is open. It lives in the address, so Back works and a view can be linked to. Places count from 0. */
export type Route = { readonly [Part in (typeof PARTS)[number]]?: number };

export function addressOf(route: Route): string {
  const parts = PARTS.flatMap((part) => (route[part] === undefined ? [] : `${part}=${route[part] + 1}`));
  // A bare `#` would do, but some browsers send no `hashchange` for it.
  return `#${parts.join("&") || "top"}`;
}

export function routeAt(address: string): Route {
  const given = new URLSearchParams(address.slice(1));
  return Object.fromEntries(
    PARTS.filter((part) => given.has(part)).map((part) => [part, Number(given.get(part)) - 1]),
  );
}
