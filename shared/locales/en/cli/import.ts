export const words = {
  grid: '--grid takes the pixels of one square, then maybe those to the first corner: 70 or 70,12,5.',
  scene: '--scene takes the number or the name of one of these: {names}.',
  notAScene: '--scene and --picture go only with a Foundry scene or pack.',
  layers:
    '--layers takes pairs such as Stone=wall,#17=door. The layers are: {names}. The roles are: {roles}.',
};

export const verb = { does: 'Turns another tool’s map into a scenario or a bundle' };
