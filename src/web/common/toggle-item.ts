/** The list without this item if it has it, and otherwise with it at the end. */
export const toggleItem = <Item>(items: Item[], item: Item): Item[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
