import './knock.ts';
import './older-browsers.ts';
import './jitless.ts';
import './styles.css';
import './board/art/page-supplies.ts';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { guardSecondClicks } from './app/second-click.ts';

guardSecondClicks();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
