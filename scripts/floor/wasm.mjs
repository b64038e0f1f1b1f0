// Whether a wasm module needs more than the floor's browsers have.

import binaryen from 'binaryen';
import { browsersWithout } from './support.mjs';

const { Features } = binaryen;

/** By MDN's names. A module that needs a proposal that is not listed here is refused. */
const PROPOSALS = {
  'bulk-memory-operations': Features.BulkMemory | Features.BulkMemoryOpt,
  'extended-constant-expressions': Features.ExtendedConst,
  'fixed-width-SIMD': Features.SIMD128,
  'multi-value': Features.Multivalue,
  'non-trapping-float-to-int-conversions': Features.NontrappingFPToInt,
  'reference-types': Features.ReferenceTypes | Features.CallIndirectOverlong,
  'relaxed-SIMD': Features.RelaxedSIMD,
  'sign-extension-operations': Features.SignExt,
  'tail-calls': Features.TailCall,
};

/** The validator prints the instructions that do not fit.
 * @param {Uint8Array} bytes */
export function fitsFloor(bytes) {
  const allowed = Object.entries(PROPOSALS)
    .filter(([name]) => browsersWithout(`webassembly.${name}`).length === 0)
    .reduce((all, [, flags]) => all | flags, Features.MutableGlobals);
  const module = binaryen.readBinary(bytes);
  module.setFeatures(allowed);
  const fits = !!module.validate();
  module.dispose();
  return fits;
}
