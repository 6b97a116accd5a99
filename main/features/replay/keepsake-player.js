// Runs in the keepsake, which has no other script.
const frames = JSON.parse(document.getElementById('frames').textContent);
const slider = document.getElementById('slider');
const button = document.getElementById('play');
const tokens = [...document.querySelectorAll('[data-token]')];
let timer = null;

function show() {
  const { step, caption, places } = frames[slider.valueAsNumber];
  document.getElementById('caption').textContent = caption;
  for (const room of document.querySelectorAll('[data-from]')) {
    room.classList.toggle('faint', step < Number(room.dataset.from));
  }
  for (const [index, token] of tokens.entries()) {
    const place = places.find(([which]) => which === index);
    token.style.display = place ? '' : 'none';
    if (!place) continue;
    const [, x, y, life] = place;
    token.style.transform = `translate(${x}px, ${y}px)`;
    token.style.opacity = life > 0 ? 1 : 0.45;
    token.querySelector('rect').setAttribute('width', life * 0.8);
  }
}

function pause() {
  clearInterval(timer);
  timer = null;
  button.textContent = button.dataset.play;
}

function advance() {
  slider.stepUp();
  show();
  if (slider.value === slider.max) pause();
}

slider.addEventListener('input', () => {
  pause();
  show();
});
button.addEventListener('click', () => {
  if (timer) return pause();
  if (slider.value === slider.max) slider.value = 0;
  button.textContent = button.dataset.pause;
  timer = setInterval(advance, 300);
  show();
});
show();
