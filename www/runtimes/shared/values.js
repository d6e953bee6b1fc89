// How far every runtime cuts short what it records.

/** Of a list or a map, and the fields of a struct. */
export const MAX_ITEMS = 50;
/** Scalars in one variable, however they are nested. */
export const MAX_SCALARS = 500;
/** Lists, maps and structs inside each other. */
export const MAX_DEPTH = 4;
/** Characters of a string. */
export const MAX_TEXT_LENGTH = 200;
export const MAX_FRAMES = 20;
/** Stands for a value that lies too deep, and ends a string that was cut. */
export const ELLIPSIS = "…";
