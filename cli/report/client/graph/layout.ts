/** Places boxes and routes arrows, with ELK's layered algorithm. */
import type { ElkNode, ElkPoint } from 'elkjs/lib/elk.bundled.js';
import { groupBy } from '../../../../lattice/multimap.js';
import { type Arrow, type Box, type Diagram, scriptOf } from '../../../pipeline/diagram.js';

const BOX = { width: 248, height: 46 } as const;

/** Up to this many boxes, both directions are tried. */
const MAX_FOR_CHOICE = 90;
/** Past this many arrows, speed counts for more than few crossings. */
const MAX_FOR_CARE = 400;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Area = ElkPoint & Size;

export interface Layout extends Size {
  readonly boxes: readonly { readonly key: string; readonly box: Box; readonly area: Area }[];
  readonly frames: readonly { readonly script: string; readonly area: Area }[];
  readonly arrows: readonly {
    readonly from: string;
    readonly to: string;
    readonly arrow: Arrow;
    readonly points: ElkPoint[];
  }[];
}

const SPACING = {
  'elk.spacing.nodeNode': '16',
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeEdge': '6',
  'elk.layered.spacing.nodeNodeBetweenLayers': '26',
  'elk.layered.spacing.edgeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
};

const areaOf = ({ x = 0, y = 0, width = 0, height = 0 }: ElkNode): Area => ({ x, y, width, height });

async function layOutTowards(diagram: Diagram, direction: 'DOWN' | 'RIGHT'): Promise<Layout> {
  const groups = groupBy(diagram.nodes(), (key) => scriptOf(diagram.getNodeAttributes(key)));
  const scripts = new Map<string, string>();
  const children = [...groups].flatMap(([script, keys]): ElkNode[] => {
    const boxes = keys.map((id) => ({ id, ...BOX }));
    if (script === undefined) return boxes;
    const id = `frame ${script}`;
    scripts.set(id, script);
    return [
      { id, children: boxes, layoutOptions: { ...SPACING, 'elk.padding': '[top=36,left=14,bottom=14,right=14]' } },
    ];
  });
  // Setting it up takes a moment, which the first screen need not wait for.
  const { default: ELK } = await import('elkjs/lib/elk.bundled.js');
  const root = await new ELK().layout<ElkNode>({
    id: 'root',
    children,
    edges: diagram.mapEdges((id, _arrow, from, to) => ({ id, sources: [from], targets: [to] })),
    layoutOptions: {
      ...SPACING,
      'elk.algorithm': 'layered',
      'elk.direction': direction,
      'elk.hierarchyHandling': scripts.size > 0 ? 'INCLUDE_CHILDREN' : 'SEPARATE_CHILDREN',
      'elk.layered.thoroughness': diagram.size > MAX_FOR_CARE ? '1' : '7',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
    },
  });
  const placed = (root.children ?? []).flatMap((child) => [child, ...(child.children ?? [])]);
  return {
    ...areaOf(root),
    boxes: placed
      .filter(({ id }) => !scripts.has(id))
      .map((node) => ({ key: node.id, box: diagram.getNodeAttributes(node.id), area: areaOf(node) })),
    frames: placed.flatMap((node) => {
      const script = scripts.get(node.id);
      return script === undefined ? [] : [{ script, area: areaOf(node) }];
    }),
    arrows: (root.edges ?? []).map(({ id, sections = [] }) => ({
      from: diagram.source(id),
      to: diagram.target(id),
      arrow: diagram.getEdgeAttributes(id),
      points: sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint]),
    })),
  };
}

export const scaleToFit = (content: Size, room: Size): number =>
  Math.min(room.width / content.width, room.height / content.height);

/** Downwards, unless rightwards fits the room clearly better. */
export async function layOut(diagram: Diagram, room: Size): Promise<Layout> {
  if (diagram.order > MAX_FOR_CHOICE) return layOutTowards(diagram, 'RIGHT');
  const [down, right] = [await layOutTowards(diagram, 'DOWN'), await layOutTowards(diagram, 'RIGHT')];
  return Math.min(1, scaleToFit(right, room)) > 1.15 * scaleToFit(down, room) ? right : down;
}
