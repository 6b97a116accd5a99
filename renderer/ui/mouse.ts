export const [LEFT_BUTTON, RIGHT_BUTTON] = [0, 2];

/** The button that the player means: on a Mac, Ctrl+click is the right click. */
export function buttonOf(
  { button, ctrlKey }: Pick<MouseEvent, 'button' | 'ctrlKey'>,
  platform: string = navigator.platform,
): number {
  return button === LEFT_BUTTON && ctrlKey && platform.startsWith('Mac') ? RIGHT_BUTTON : button;
}
