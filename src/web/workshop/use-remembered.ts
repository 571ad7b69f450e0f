import { useState } from "preact/hooks";

/** A choice that lasts across a reload or a visit to the table. Each tab has its own. */
export function useRemembered<Value extends string>(
  key: string,
  first: Value,
): [Value, (value: Value) => void] {
  const name = `cogwright/workshop/${key}`;
  const [value, setValue] = useState(() => (sessionStorage.getItem(name) as Value | null) ?? first);
  return [
    value,
    (next) => {
      sessionStorage.setItem(name, next);
      setValue(next);
    },
  ];
}
