/**
 * Importing this module registers both elements, and types their tags for the templates of Vue 3. It does not load Vue.
 * @module @digfield/elements/vue
 */
import "./index.ts";
import type { HTMLAttributes, PublicProps } from "vue";
import type { GameDisplay, GameElement } from "./index.ts";
import type { EventName, Listener, Properties } from "./jsx.ts";

/** Vue's checker looks for `first-click` as `firstClick`, and for `@digfield-change` as `onDigfieldChange`. */
type CamelCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Name;

type Props<Tag> = { [Name in keyof Properties<Tag> as CamelCase<Name>]: Properties<Tag>[Name] } & {
  [Name in EventName as CamelCase<`on-${Name}`>]?: Listener<Name>;
};

type Component<Tag> = new () => Tag & { $props: Props<Tag> & HTMLAttributes & PublicProps };

declare module "vue" {
  interface GlobalComponents {
    "digfield-game": Component<GameElement>;
    "digfield-board": Component<GameDisplay>;
  }
}
