import { randomInt } from 'node:crypto';

// Any adjective must be kind beside any animal, so no word here is about looks, size or skin, or is a taunt in any
// of the languages.
const ADJECTIVES =
  `Agile Bold Brave Breezy Bright Calm Cheerful Clever Cosmic Curious Daring Dazzling Eager Fearless Friendly
  Gentle Gleaming Happy Helpful Honest Jolly Keen Kind Lively Loyal Lucky Merry Mighty Nimble Noble Patient Plucky Polite
  Quick Sparkling Speedy Splendid Steady Sunny Swift`.split(/\s+/);

const ANIMALS =
  `Alpaca Antelope Badger Bison Caribou Cheetah Condor Dolphin Dragon Eagle Falcon Finch Firefly Flamingo Gecko Hedgehog
  Heron Ibis Jaguar Kestrel Kingfisher Koala Leopard Lion Lynx Marlin Meerkat Narwhal Ocelot Octopus Osprey Otter Pelican
  Penguin Robin Seahorse Starfish Tiger Toucan Wombat`.split(/\s+/);

/** No 6, 8 or 9, which rules out the numbers that children snigger at. */
const DIGITS = [...'23457'];

const pickRandom = (words: string[]): string => words[randomInt(words.length)]!;

export const newNickname = (): string =>
  `${pickRandom(ADJECTIVES)} ${pickRandom(ANIMALS)} ${pickRandom(DIGITS)}${pickRandom(DIGITS)}`;
