import { type ReactNode, useState } from 'react';
import type { Offer } from '../../../shared/dungeon/view/schema.ts';
import type { TableSnapshot } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import { useHistoryKeys } from '../../host/useHistoryKeys.ts';
import { useReady } from '../../host/useReady.ts';
import { useTable } from '../../host/useTable.ts';
import { BotPace } from '../../seats/BotPace.tsx';
import { Chronicle } from '../chronicle/Chronicle.tsx';
import { DiceTray } from '../chronicle/DiceTray.tsx';
import { OverlordIntent } from '../companions/OverlordIntent.tsx';
import { AskForHint, SuggestionBanner, useSuggesting } from '../companions/Suggestion.tsx';
import { DeclareDialog } from '../dialogs/DeclareDialog.tsx';
import { FigureDialog } from '../dialogs/FigureDialog.tsx';
import { TableDialogs } from '../dialogs/TableDialogs.tsx';
import { declaring } from '../offers/offers.ts';
import { PartyPanel } from '../party/PartyPanel.tsx';
import { StandingList } from '../questions/StandingList.tsx';
import { AimBanner } from '../referee/AimBanner.tsx';
import { HandoutDrop } from '../referee/HandoutDrop.tsx';
import { LiveEditor } from '../referee/later-dialogs.ts';
import { RefereeDrawer } from '../referee/RefereeDrawer.tsx';
import { useAim } from '../referee/useAim.ts';
import { ShortcutContext, useNewChoices } from '../shortcuts/choices.ts';
import { MarchBanner } from '../shortcuts/MarchControls.tsx';
import { TelevisionPanels } from '../television/TelevisionPanels.tsx';
import { useTelevision } from '../television/useTelevision.ts';
import { Briefing, CurtainBanner } from './Curtain.tsx';
import { Dock } from './Dock.tsx';
import { Hint } from './Hint.tsx';
import { Glance, PhoneTabs } from './PhonePanels.tsx';
import { PlayContext, usePlayValue } from './play-context.ts';
import { Result } from './Result.tsx';
import { TableBoard } from './TableBoard.tsx';
import { TopBar } from './TopBar.tsx';
import { toldRooms } from './told-rooms.ts';
import { useBoardLinks } from './useBoardLinks.ts';
import { useCurtains } from './useCurtains.ts';
import { useNarration } from './useNarration.ts';
import { usePhone } from './usePhone.ts';
import { useScoped } from './useScoped.ts';
import { useSharedPlay } from './useSharedPlay.tsx';
import { useSounds } from './useSounds.ts';
import { useStepReader } from './useStepReader.ts';

/** The play screen: the board, the panels round it, and what is laid over them. */
export function DungeonTable({ opened }: { opened: TableSnapshot }): ReactNode {
  const { screen, refuse } = useShell();
  const table = useTable(opened);
  const { snapshot } = table;
  const read = useStepReader();
  const { view, events } = read(snapshot);
  const unattended = screen === 'audience' || view.seat === 'spectator';
  const narration = useNarration(events, snapshot.cause === 'undo', unattended);
  const curtains = useCurtains(view, narration.settled, table.takeSeat);
  const boardLinks = useBoardLinks(view);
  const sharedPlay = useSharedPlay(view);
  useSounds(view, narration.settled);
  const phone = usePhone(view);
  const television = useTelevision(unattended, phone !== null);
  const aiming = useAim(view.seat, table.send);
  const choices = useNewChoices(view);
  const suggesting = useSuggesting(view);
  useHistoryKeys(table);
  useReady(table, narration.settled);

  const [pointedOffer, pointAtOffer] = useScoped<Offer>(view);
  const [pointedFigureId, pointAtFigure] = useScoped<string>(view);
  const [undeclared, setUndeclared] = useScoped<Offer>(view);
  const [inspectedId, inspect] = useScoped<string>(view.seat);
  const [resultPutAside, putResultAside] = useScoped<boolean>(view.result !== null);
  const [refereeing, setRefereeing] = useState(false);
  const [editing, setEditing] = useState(false);

  function take(offer: Offer): void {
    const { refusal, command, needs = [] } = offer;
    if (refusal) refuse(refusal);
    else if (needs.length > 1) setUndeclared(offer);
    else table.send(needs[0] ? declaring(command, needs[0]) : command);
  }

  function toggleReferee(): void {
    aiming.setAim(null);
    setRefereeing(!refereeing);
  }

  const play = usePlayValue(view, {
    send: table.send,
    interject: table.interject,
    takeSeat: table.takeSeat,
    take,
    pointAtOffer,
    pointAtFigure,
    inspect,
  });
  const result = narration.settled && !narration.stories && !resultPutAside ? view.result : null;
  const isRefereeing = refereeing && view.catalogue !== null;
  const rolling = events.some((event) => event.cue?.kind === 'roll');
  const isBotStuck = snapshot.botToPlay && !view.botToPlay;
  if (editing && view.seesSecrets) {
    // In place of the play screen, whose keys would otherwise go on playing.
    return (
      <PlayContext value={play}>
        <main className="table" data-screen="live-editor" data-revision={snapshot.revision}>
          <LiveEditor
            table={table}
            chronicle={<Chronicle snapshot={snapshot} onRead={narration.tell} />}
            onClose={() => setEditing(false)}
          />
          <TableDialogs table={table} narration={narration} />
        </main>
      </PlayContext>
    );
  }
  return (
    <PlayContext value={play}>
      <main
        className="table"
        data-screen={result ? 'result' : 'play'}
        data-winner={result?.winner}
        data-seat={view.seat}
        data-secrets={view.seesSecrets}
        data-bot-to-play={snapshot.botToPlay}
        data-revision={snapshot.revision}
        data-asking={view.question !== null}
        data-round={view.round}
        data-phase={view.phase}
        data-waiting-for={view.waitingFor ?? ''}
        data-pending={table.pending || !narration.settled}
      >
        <div
          className="play"
          data-panel={phone?.tab}
          data-television={television?.isOn}
          data-watching={view.seat === 'spectator'}
          inert={result !== null}
        >
          {!television?.isOn && (
            <AskForHint value={suggesting.ask}>
              <TopBar
                table={table}
                television={television}
                refereeing={isRefereeing}
                onReferee={toggleReferee}
              />
            </AskForHint>
          )}
          <ShortcutContext value={choices}>
            <PartyPanel />
          </ShortcutContext>
          <div className="stage">
            <div className="stage-board">
              <TableBoard
                table={table}
                read={read}
                choices={choices}
                isCloseUp={television?.isOn}
                highlight={pointedOffer ?? suggesting.offer}
                highlightFigureId={pointedFigureId}
                storyCells={narration.stories && toldRooms(narration.stories, view.map, events)}
                onPick={aiming.onPick}
                onRefusal={refuse}
                onInspect={inspect}
                onBusy={narration.onBusy}
                {...boardLinks}
                {...sharedPlay}
              />
              {view.mayPeek && !view.result && <HandoutDrop />}
            </div>
            {television?.isOn && <TelevisionPanels television={television} rolling={rolling} />}
            {phone && <Glance {...phone} rolling={rolling} />}
            <div className="stage-banners">
              {curtains.raised && (
                <CurtainBanner escapes={!aiming.aim && !curtains.overlordsOwn} onLower={curtains.lower} />
              )}
              {isBotStuck && (
                <div className="banner">
                  <BotPace />
                </div>
              )}
              <MarchBanner interject={table.interject} />
              <OverlordIntent />
              <AimBanner aiming={aiming} />
              <SuggestionBanner suggesting={suggesting} />
            </div>
            <ShortcutContext value={choices}>
              {' '}
              <Dock
                curtains={curtains}
                interject={table.interject}
                mayPass={narration.settled && snapshot.cause !== 'undo'}
                onShowResult={() => putResultAside(false)}
              />
            </ShortcutContext>
          </div>
          <aside className="side side-right">
            {isRefereeing && (
              <RefereeDrawer aiming={aiming} onEditMap={() => setEditing(true)} onClose={toggleReferee} />
            )}
            {!isRefereeing && (view.seesSecrets ? <Briefing /> : <Hint />)}
            {!isRefereeing && <DiceTray rolling={rolling} />}
            {!isRefereeing && <StandingList />}
            <Chronicle snapshot={snapshot} onRead={narration.tell} />
          </aside>
          {phone && <PhoneTabs {...phone} />}
        </div>
        {result && (
          <Result
            result={result}
            saveId={snapshot.saveId}
            revision={snapshot.revision}
            onPutAside={() => putResultAside(true)}
          />
        )}
        {inspectedId && <FigureDialog figureId={inspectedId} onClose={() => inspect(null)} />}
        {undeclared && <DeclareDialog offer={undeclared} onClose={() => setUndeclared(null)} />}
        <TableDialogs table={table} narration={narration} />
      </main>
    </PlayContext>
  );
}
