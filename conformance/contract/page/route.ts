/** Which view is open. It lives in the address, so Back works and a view can be linked to. Places count from 0. */
export type Route = Readonly<Record<string, number | undefined>>;

export function addressOf(route: Route): string {
  const parts = Object.entries(route).flatMap(([part, place]) =>
    place === undefined ? [] : `${part}=${place + 1}`,
  );
  // A bare `#` would do, but some browsers send no `hashchange` for it. `#top` would scroll.
  return `#${parts.join("&") || "start"}`;
}

export function routeAt(address: string): Route {
  const parts = [...new URLSearchParams(address.slice(1))].filter(([, place]) => place !== "");
  return Object.fromEntries(parts.map(([part, place]) => [part, Number(place) - 1]));
}
