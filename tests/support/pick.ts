export const pick = (dice, items) => items[dice.between(0, items.length - 1)];
