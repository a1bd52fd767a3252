// Types that follow a dotted path into an object.

type Leaf = readonly unknown[] | string | number | boolean | null | undefined;

/** The dotted path to every leaf of an object. */
export type Paths<T> = { [Key in keyof T & string]: T[Key] extends Leaf ? Key : `${Key}.${Paths<T[Key]>}` }[keyof T &
  string];

type Branches<T> = {
  [Key in keyof T & string]: T[Key] extends Leaf
    ? Key
    : string extends keyof T[Key]
      ? Key
      : Key | `${Key}.${Branches<T[Key]>}`;
}[keyof T & string];

type At<T, Path> = Path extends keyof T
  ? T[Path]
  : Path extends `${infer Key extends keyof T & string}.${infer Rest}`
    ? At<T[Key], Rest>
    : never;

type Some<T> = T extends Leaf ? T : { [Key in keyof T]?: Some<T[Key]> };

/** New values by dotted path. A misspelt path or a value of the wrong type fails the type check; undefined changes nothing. */
export type Changes<Source> = { [Path in Branches<Source>]?: Some<At<Source, Path>> };
