import { type CSSResult, css, unsafeCSS } from "lit";
import { HEX_HEIGHT } from "../geometry.ts";

/** Returns the corners of the hexagon that lies `depth` inside a box's own, as a closed loop from the top. */
function corners(depth: string): string {
  const [tip, side] = [HEX_HEIGHT, HEX_HEIGHT / 2].map((factor) => `${depth} * ${factor.toFixed(4)}`);
  const [left, right] = [`calc(${depth})`, `calc(100% - ${depth})`];
  const [upper, lower] = [`calc(25% + ${side})`, `calc(75% - ${side})`];
  const top = `50% calc(${tip})`;
  return `${top}, ${right} ${upper}, ${right} ${lower}, 50% calc(100% - ${tip}), ${left} ${lower}, ${left} ${upper}, ${top}`;
}

/** Returns a clip path with a hexagon at each depth. One gives a solid hexagon, two a ring, and four a double ring. */
function hexagons(...depths: string[]): CSSResult {
  return unsafeCSS(`polygon(evenodd, ${depths.map(corners).join(", ")})`);
}

/** Returns background layers that paint the six sides of a hexagon, from `inside` its centre outwards. */
function sides(colour: string, inside: string): CSSResult {
  const stops = `${colour} calc(50% - (${inside})), transparent 0 calc(50% + (${inside})), ${colour} 0`;
  return unsafeCSS([30, 90, 150].map((angle) => `linear-gradient(${angle}deg, ${stops})`).join(", "));
}

const HEIGHT = unsafeCSS(HEX_HEIGHT.toFixed(4));

/**
 * A board of hexagons. Each cell is clipped to its hexagon, which also decides what a pointer hits. Outlines and shadows
 * would follow the cell's box, so rings that are cut from pseudo-elements replace them.
 */
export const hexagonStyles = css`
  .root [role="grid"][data-hex] {
    --overhang: calc(var(--pitch) * ${HEIGHT} - var(--row-pitch));

    /* The rows overlap, so only their cells may take the pointer. */
    [role="row"] {
      margin-bottom: calc(var(--overhang) * -1);
      pointer-events: none;
    }

    .odd {
      padding-left: calc(var(--pitch) / 2);
    }

    .left {
      padding-top: calc(var(--overhang) / 2);
    }

    [role="gridcell"] {
      position: relative;
      height: calc(var(--cell) * ${HEIGHT});
      border-radius: 0;
      outline: none;
      box-shadow: none;
      clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
      pointer-events: auto;
    }

    .face {
      position: relative;
      outline: none;
      box-shadow: none;
    }
  }

  [data-hex] {
    /* A covered cell's edge. The gradient starts at the top corner, and has a sixth for each side. */
    [role="gridcell"]:not([data-open], [data-look="hole"]) {
      --bevel: 0.12em;
      --shading: conic-gradient(transparent 120deg, #0002 0 240deg, transparent 0);

      &::before {
        content: "";
        position: absolute;
        inset: 0;
        background: var(--shading);
        clip-path: ${hexagons("-1px", "var(--bevel)")};
      }

      &[data-look="covered"]:not([data-odds]) {
        --bevel: 0.16em;
        --shading: conic-gradient(#fff6 60deg, #0004 0 120deg, #0006 0 180deg, #0003 0 240deg, #fff9 0 300deg, #fffb 0);
      }

      @media (hover: hover) {
        &[data-look][role]:hover {
          --bevel: 0.1em;
          --shading: #0005;
        }
      }

      &[data-look][role][data-pressed] {
        --bevel: 0.18em;
        --shading: conic-gradient(#0007 60deg, #0003 0 240deg, #0008 0);
        background-image: linear-gradient(#0002, #0002);

        @media (forced-colors: active) {
          --bevel: max(2px, var(--cell) * 0.14);
          --shading: var(--ink);
        }
      }
    }

    /* The coach's outlines. A dash lies on each corner, and there are three dots to a side. */
    :is([data-light], [data-finding^="supposed"][data-fresh]):not([data-opening]) > .face::after {
      content: "";
      position: absolute;
      inset: 0;
      background: var(--line-style, linear-gradient(var(--ring-colour), var(--ring-colour))), var(--under, none);
      clip-path: ${hexagons("-1px", "var(--ring)")};
    }

    [data-finding^="supposed"][data-fresh] > .face {
      --under: var(--deep);
    }

    [data-finding^="supposed"]:not([data-light]) > .face {
      --ring: max(2px, var(--cell) * 0.08);
      --ring-colour: var(--deep);
    }

    [data-light="proof"] > .face {
      --line-style: repeating-conic-gradient(from -19deg, var(--ring-colour) 0 38deg, transparent 0 60deg);
    }

    :is([data-light="area"], [data-light="group"]) > .face {
      --line-style: repeating-conic-gradient(from -5deg, var(--ring-colour) 0 10deg, transparent 0 20deg);
    }

    [data-light][data-light="target"][role] > .face::after {
      background: ${sides("var(--ring-colour)", "var(--cell) / 2 - var(--ring)")}, #fff;
      clip-path: ${hexagons("-1px", "var(--ring) * 1.6")};
    }

    [data-light][data-light="played"][role] > .face::after {
      clip-path: ${hexagons("-1px", "var(--ring) * 0.33", "var(--ring) * 0.67", "var(--ring)")};
    }

    [data-opening] .face::after {
      clip-path: ${hexagons("0px")};
    }

    /* The icons keep clear of the slanted sides. */
    [data-look="mine"]:not([data-mark]) .face::before {
      inset: 17.5% 12.5%;
    }

    [data-mark] .face::before {
      inset: 24% 18% 24% 22%;
    }

    [data-mark][data-odds] .face {
      padding: 54% 0 14%;
      font-size: 0.7em;

      &::before {
        inset: 13% 28% 55% 32%;
      }
    }

    [role="gridcell"][data-mark]:is([data-finding], [data-look="true-flag"], [data-look="false-flag"]) .face::before {
      inset: 24% 3% 52% 70%;
    }
  }

  /* The focus and a neighbour's mark lie outside the hexagon. The clip grows, and the ring covers the box's corners. */
  .root [role="grid"][data-hex] [role="row"] [role="gridcell"]:is(:focus-visible, [data-neighbour]) {
    clip-path: ${hexagons("var(--halo) * -1")};

    &::after {
      content: "";
      position: absolute;
      z-index: 1;
      inset: calc(var(--halo) * -${HEIGHT}) calc(var(--halo) * -1);
      background: var(--halo-colour);
      clip-path: ${hexagons("-1px", "(var(--halo) + 1px)")};
    }

    &:focus-visible {
      --halo: 4px;

      &::after {
        background: ${sides("var(--text)", "var(--cell) / 2 + 1px")}, var(--page);
        clip-path: ${hexagons("-1px", "var(--halo)")};
      }
    }
  }
`;
