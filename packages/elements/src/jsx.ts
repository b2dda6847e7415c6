// What the tags take in a framework's templates. It is derived from the classes and the event map, so it cannot lag them.
import type { LitElement } from "lit";

type IsSame<One, Other> =
  (<T>() => T extends One ? 1 : 2) extends <T>() => T extends Other ? 1 : 2 ? true : false;

/** A method is always there, whereas a property that takes a function may be `undefined`. */
type IsSettable<Tag, Name extends keyof Tag> = Tag[Name] extends (...parts: never[]) => unknown
  ? false
  : IsSame<Pick<Tag, Name>, { -readonly [Same in Name]: Tag[Same] }>;

/** The properties that can be assigned on one of our elements, without those that every element has. */
export type Properties<Tag> = {
  [Name in Exclude<keyof Tag, keyof LitElement> as IsSettable<Tag, Name> extends true ? Name : never]?:
    | Tag[Name]
    | undefined;
};

/** The names of our events. */
export type EventName = Extract<keyof GlobalEventHandlersEventMap, `digfield-${string}`>;

/** A listener for one of our events. */
export type Listener<Name extends EventName> = (event: GlobalEventHandlersEventMap[Name]) => void;

/** The properties and the listeners of a tag in JSX, where a listener is `on` and the event's exact name. */
export type JsxProps<Tag> = Properties<Tag> & {
  [Name in EventName as `on${Name}`]?: Listener<Name> | undefined;
};
