/** What R's `colours()` lists. */
import { words } from './text.js';

const PLAIN = words(`
  white aliceblue beige black blanchedalmond blueviolet cornflowerblue darkblue darkcyan darkgray darkgreen
  darkgrey darkkhaki darkmagenta darkred darksalmon darkslateblue darkslategrey darkturquoise darkviolet dimgray
  dimgrey floralwhite forestgreen gainsboro ghostwhite gray greenyellow grey lavender lawngreen lightcoral
  lightgoldenrodyellow lightgray lightgreen lightgrey lightseagreen lightslateblue lightslategray lightslategrey
  limegreen linen mediumaquamarine mediumblue mediumseagreen mediumslateblue mediumspringgreen mediumturquoise
  mediumvioletred midnightblue mintcream moccasin navy navyblue oldlace palegoldenrod papayawhip peru powderblue
  saddlebrown sandybrown slategrey violet whitesmoke yellowgreen`);

/** These also come in shades from 1 to 4. */
const SHADED = words(`
  antiquewhite aquamarine azure bisque blue brown burlywood cadetblue chartreuse chocolate coral cornsilk cyan
  darkgoldenrod darkolivegreen darkorange darkorchid darkseagreen darkslategray deeppink deepskyblue dodgerblue
  firebrick gold goldenrod green honeydew hotpink indianred ivory khaki lavenderblush lemonchiffon lightblue
  lightcyan lightgoldenrod lightpink lightsalmon lightskyblue lightsteelblue lightyellow magenta maroon
  mediumorchid mediumpurple mistyrose navajowhite olivedrab orange orangered orchid palegreen paleturquoise
  palevioletred peachpuff pink plum purple red rosybrown royalblue salmon seagreen seashell sienna skyblue
  slateblue slategray snow springgreen steelblue tan thistle tomato turquoise violetred wheat yellow`);

export const COLOUR_NAMES: readonly string[] = [
  ...PLAIN,
  ...SHADED.flatMap((name) => ['', '1', '2', '3', '4'].map((shade) => name + shade)),
  ...Array.from({ length: 101 }, (_, level) => [`gray${level}`, `grey${level}`]).flat(),
];
