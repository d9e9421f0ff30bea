// State that survives a reload of the tab.
import { useEffect, useState } from 'preact/hooks';

export function useKept<Value>(name: string, first: Value): [Value, (value: Value) => void] {
  const stored = location.pathname + name;
  const [value, setValue] = useState<Value>(
    () => JSON.parse(sessionStorage.getItem(stored) ?? 'null') ?? first,
  );
  const keep = (next: Value): void => {
    sessionStorage.setItem(stored, JSON.stringify(next));
    setValue(next);
  };
  return [value, keep];
}

/** What is open, such as `{ student: key }`. With no fields, it is the class. */
export type Route = Record<string, string>;

/** The route is in the address, so that Back works too. */
export function useRoute(): [Route, (route: Route) => void] {
  const inAddress = (): Route => {
    const route: Route = {};
    new URLSearchParams(location.hash.slice(1)).forEach((value, name) => (route[name] = value));
    return route;
  };
  const [route, setRoute] = useState(inAddress);
  useEffect(() => addEventListener('popstate', () => setRoute(inAddress())), []);
  const go = (next: Route): void => {
    history.pushState(null, '', `#${new URLSearchParams(next)}`);
    setRoute(next);
  };
  return [route, go];
}
