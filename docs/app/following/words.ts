import { phrasebook } from "../site/phrasebook";
import words from "./words.json";

export const t = phrasebook(words);
