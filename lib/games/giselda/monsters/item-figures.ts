/**
 * The monsters that an item must open up. Each has two frames of movement, one of attacking, and
 * two of lying exposed.
 */

import { sheet } from './sheet';

export const ITEM_FIGURES = {
  rockback: sheet`
    ;/A/\A\;/A/\A\;A/AA\A;\,  ,/;|/  \|;
    ;[#%%#];[#%%#];[#%%#];(x::x);(x::x);
    ;/(oo)\;|(oo)|;<(OO)>;\#%%#/;\#%%#/;
  `,
  harpy: sheet`
    ;\\o//; ,o, ;V\O/V;  o /; ,o /;
    ;'(V)';/(V)\;\(V)/;/(V)%;%(V)%;
    ; w w ;Vw wV; W W ;Vw /V; w /V;
  `,
  crab: sheet`
    ;V o o V;U o o U;\/O O\/;  o o  ;  o o  ;
    ;\[###]/;\[###]/;\[###]/;v(:::)v;-(:::)-;
    ;// " \\;|/ " \|;/| " |\; /| |\ ; |/ \| ;
  `,
  wraith: sheet`
    ; .-. ; .-. ;\.-./; /#\ ; /#\ ;
    ;(o o);(o o);(O O);(o#o);(o#o);
    ;): :(;(: :);): :(;/###\;\###/;
    ;'v'v';v'v'v;'v'v';VWVWV;WVWVW;
  `,
};
