import { unknown } from '../../../lattice/index.js';
import { definePackage } from '../model.js';
import { handsBack } from '../shared/hands-back.js';
import { renderer } from '../shared/renderer.js';

const OBSERVER = unknown('an observer of an app');

export default definePackage({
  rows: {
    reactive: { signature: 'x:lazy, ...', intrinsic: 'reactive' },
    eventReactive: { signature: 'eventExpr:lazy, valueExpr:lazy, ...', intrinsic: 'reactive' },
    observe: { signature: 'x:lazy, ...', intrinsic: 'reactive', result: OBSERVER, effects: ['invisible'] },
    observeEvent: {
      signature: 'eventExpr:lazy, handlerExpr:lazy, ...',
      intrinsic: 'reactive',
      result: OBSERVER,
      effects: ['invisible'],
    },
    'renderPlot renderCachedPlot renderImage renderPrint renderTable renderText renderUI renderDataTable': renderer,
    reactiveVal: { signature: 'value, label', intrinsic: 'reactiveVal' },
    reactiveValues: { signature: '...', intrinsic: 'reactiveValues' },
    '$.reactivevalues [[.reactivevalues': { signature: 'x, name', intrinsic: 'get reactive' },
    '$<-.reactivevalues [[<-.reactivevalues': { signature: 'x, name, value', intrinsic: 'set reactive' },
    '$<-.shinyoutput [[<-.shinyoutput': {
      signature: 'x, name, value',
      result: (call) => call.shape('x'),
      sharesArgument: true,
    },
    isolate: handsBack('expr'),
    'debounce throttle': handsBack('r, ...'),
    'bindEvent bindCache': handsBack('x, ...:lazy'),
    req: { signature: '...:lazy, cancelOutput:flag', intrinsic: 'req', effects: ['throws'] },
    shinyApp: { signature: 'ui, server, onStart:callee, ...', intrinsic: 'shinyApp' },
    shinyServer: { signature: 'func', intrinsic: 'shinyApp' },
    moduleServer: { signature: 'id, module, session', intrinsic: 'moduleServer' },
    callModule: { signature: 'module, id, ...:lazy, session', intrinsic: 'moduleServer' },
  },
});
