/** The pictures' frame. Buildings stand on `ground`, and their signs end at `signs`. */
export const SCENE = { width: 1280, height: 720, ground: 500, signs: 578 };

export interface Front {
  left: number;
  width: number;
  top: number;
}

/** Where each building stands, for the picture and for the buttons laid over it. */
export const FRONTS = {
  tavern: { left: 424, width: 160, top: 250 },
  shop: { left: 596, width: 160, top: 300 },
  temple: { left: 768, width: 164, top: 170 },
  yard: { left: 944, width: 148, top: 360 },
  gate: { left: 1104, width: 164, top: 240 },
} satisfies Record<string, Front>;

export const INK = '#0b0a10';
export const TIMBER = '#241712';
export const LAMPLIGHT = '#ffc66e';
