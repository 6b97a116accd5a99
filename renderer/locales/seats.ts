import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/seats.ts';
import * as fr from '../../shared/locales/fr/window/seats.ts';

const phrases = catalogue({ en, fr });

export const {
  paceWords,
  screenWords,
  inviteWords,
  routeWords,
  hostLinkWords,
  guestWords,
  presenceWords,
  chatWords,
  proposalWords,
  lobbyWords,
  linkWords,
} = phrases;
