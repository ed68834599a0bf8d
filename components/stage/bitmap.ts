import { INK, mix, shadeOf, wrap, type Ramp } from './ink';
import { eachRun, gridRows, type Art, type Palette } from './pixel-art';

/** A colour, or nothing for a clear pixel. */
export type Pixel = string | undefined;
/** One colour, or a colour for each place. Painting nothing leaves the pixel as it was. */
export type Paint = string | ((x: number, y: number) => Pixel);
export type Point = readonly [x: number, y: number];
/** A picture and where its top left corner goes. */
export type Part = readonly [picture: Picture, x: number, y: number];

/**
 * A bitmap for assembling art from parts. Methods named by a noun or verb paint in place; those
 * named by a participle (`mirrored`) return a new picture.
 */
export class Picture {
  private readonly pixels: Pixel[];

  constructor(
    readonly width: number,
    readonly height: number,
    paint?: Paint,
  ) {
    this.pixels = new Array<Pixel>(width * height).fill(undefined);
    if (paint) this.box(0, 0, width, height, paint);
  }

  at(x: number, y: number): Pixel {
    return x >= 0 && x < this.width ? this.pixels[y * this.width + x] : undefined;
  }

  box(left: number, top: number, width: number, height: number, paint: Paint): this {
    const right = Math.min(this.width, Math.round(left) + width);
    const bottom = Math.min(this.height, Math.round(top) + height);
    for (let y = Math.max(0, Math.round(top)); y < bottom; y++) {
      for (let x = Math.max(0, Math.round(left)); x < right; x++) {
        const colour = typeof paint === 'string' ? paint : paint(x, y);
        if (colour) this.pixels[y * this.width + x] = colour;
      }
    }
    return this;
  }

  oval(cx: number, cy: number, rx: number, ry: number, paint: Paint): this {
    return this.box(cx - rx - 1, cy - ry - 1, 2 * rx + 3, 2 * ry + 3, (x, y) => {
      if (Math.hypot((x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry) > 1) return undefined;
      return typeof paint === 'string' ? paint : paint(x, y);
    });
  }

  /** An oval lit from the top left. */
  ball(cx: number, cy: number, rx: number, ry: number, ramp: Ramp): this {
    return this.oval(cx, cy, rx, ry, (x, y) => {
      const [u, v] = [(x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry];
      if (Math.hypot(u + 0.4, v + 0.55) < 0.28) return ramp[0];
      return shadeOf(ramp, Math.max(1, (Math.hypot(u + 0.2, v + 0.3) - 0.4) * 3.5));
    });
  }

  line([x0, y0]: Point, [x1, y1]: Point, paint: Paint, thickness = 1): this {
    const steps = Math.max(1, Math.abs(x1 - x0), Math.abs(y1 - y0));
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      this.box(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share, thickness, thickness, paint);
    }
    return this;
  }

  /** Fills a polygon, given as in SVG: `'0,0 8,0 4,6'`. */
  polygon(points: string, paint: Paint): this {
    const corners = points.split(' ').map((corner) => corner.split(',').map(Number));
    for (let y = 0; y < this.height; y++) {
      const crossings = corners
        .flatMap(([x0 = 0, y0 = 0], index) => {
          const [x1 = 0, y1 = 0] = corners.at(index - 1) ?? [];
          if (y0 > y + 0.5 === y1 > y + 0.5) return [];
          return Math.round(x0 + ((x1 - x0) * (y + 0.5 - y0)) / (y1 - y0));
        })
        .sort((a, b) => a - b);
      for (let index = 0; index < crossings.length; index += 2) {
        const [from = 0, to = 0] = crossings.slice(index);
        this.box(from, y, to - from, 1, paint);
      }
    }
    return this;
  }

  stamp(picture: Picture, left: number, top: number): this {
    const [dx, dy] = [Math.round(left), Math.round(top)];
    return this.box(dx, dy, picture.width, picture.height, (x, y) => picture.at(x - dx, y - dy));
  }

  mirrored(): Picture {
    return new Picture(this.width, this.height, (x, y) => this.at(this.width - 1 - x, y));
  }

  flipped(): Picture {
    return new Picture(this.width, this.height, (x, y) => this.at(x, this.height - 1 - y));
  }

  /** A quarter turn clockwise. */
  turned(): Picture {
    return new Picture(this.height, this.width, (x, y) => this.at(y, this.height - 1 - x));
  }

  /** Taken as a left half, and completed by its mirror image. */
  unfolded(): Picture {
    const width = this.width * 2;
    return new Picture(width, this.height, (x, y) => this.at(Math.min(x, width - 1 - x), y));
  }

  resized(width: number, height: number): Picture {
    return new Picture(width, height, (x, y) =>
      this.at(
        Math.floor(((x + 0.5) * this.width) / width),
        Math.floor(((y + 0.5) * this.height) / height),
      ),
    );
  }

  /** Shifted, with whatever leaves one side coming back on the other. */
  rolled(dx: number, dy: number): Picture {
    const { width, height } = this;
    return new Picture(width, height, (x, y) => this.at(wrap(x - dx, width), wrap(y - dy, height)));
  }

  /** With each painted pixel replaced. */
  mapped(change: (colour: string, x: number, y: number) => Pixel): Picture {
    return new Picture(this.width, this.height, (x, y) => {
      const colour = this.at(x, y);
      return colour && change(colour, x, y);
    });
  }

  /** With each ink in `from` replaced by the ink at the same place in `to`. */
  reinked(from: string, to: string): Picture {
    const inks: Palette = INK;
    const swaps = new Map([...from].map((key, index) => [inks[key], inks[to.charAt(index)]]));
    return this.mapped((colour) => swaps.get(colour) ?? colour);
  }

  /** Faded towards a colour, to sit further back. */
  hazed(haze: string, share: number): Picture {
    return this.mapped((colour) => mix(colour, haze, share));
  }

  /** One pixel larger on every side. */
  outlined(colour: string = INK.k): Picture {
    return new Picture(this.width + 2, this.height + 2, (x, y) => {
      const beside = this.at(x - 2, y - 1) ?? this.at(x, y - 1);
      const touches = beside ?? this.at(x - 1, y - 2) ?? this.at(x - 1, y);
      return this.at(x - 1, y - 1) ?? (touches && colour);
    });
  }

  /** Equal runs on successive rows become one rectangle, which keeps backdrops small. */
  art(): Art {
    const { width, height } = this;
    const rectangles: { colour: string; x: number; y: number; wide: number; tall: number }[] = [];
    const lastAtColumn = new Map<number, (typeof rectangles)[number]>();
    for (let y = 0; y < height; y++) {
      eachRun(this.pixels.slice(y * width, (y + 1) * width), (colour, x, wide) => {
        if (!colour) return;
        const above = lastAtColumn.get(x);
        if (above?.colour === colour && above.wide === wide && above.y + above.tall === y) {
          above.tall++;
          return;
        }
        const rectangle = { colour, x, y, wide, tall: 1 };
        rectangles.push(rectangle);
        lastAtColumn.set(x, rectangle);
      });
    }
    const paths = new Map<string, string>();
    for (const { colour, x, y, wide, tall } of rectangles) {
      paths.set(colour, `${paths.get(colour) ?? ''}M${x} ${y}h${wide}v${tall}h-${wide}z`);
    }
    return { width, height, paths: [...paths].map(([colour, d]) => ({ colour, d })) };
  }
}

/** Reads a text grid. Clear pixels at the end of a row may be left out. */
export function sketch(grid: string, palette: Palette = INK): Picture {
  const rows = gridRows(grid);
  return new Picture(Math.max(...rows.map((row) => row.length)), rows.length, (x, y) => {
    const key = rows[y]?.[x] ?? '.';
    if (key !== '.' && !palette[key]) throw new Error(`"${key}" is not in the palette: ${rows[y]}`);
    return palette[key];
  });
}

/** Lays parts on a clear picture, the first at the back. */
export function compose(width: number, height: number, ...parts: readonly Part[]): Picture {
  return parts.reduce((picture, part) => picture.stamp(...part), new Picture(width, height));
}

/** Lays parts together and draws one outline round them all. */
export function figure(width: number, height: number, ...parts: readonly Part[]): Picture {
  return compose(width, height, ...parts).outlined();
}
