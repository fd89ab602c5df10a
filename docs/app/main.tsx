import { render } from "preact";
import { isPlayersScreen } from "./audience/address";
import { startEngine } from "./engine/client";
import { watchFollowing } from "./following/watch";
import { watchHouse } from "./house/watch";
import { watchActive } from "./library/active/dock";
import { watchPreparing } from "./library/active/preparing";
import { onSeatedEdit } from "./library/store";
import Status, { SavingLine } from "./offline/Status";
import { frugal, watchSaving } from "./offline/saving";
import { watchChips } from "./rolling/chips";
import { watchSteps } from "./rolling/steps";
import { Search } from "./search/Search";
import { mountFeatures, partFailed } from "./site/features";
import { watchLayout } from "./site/layout";
import { watchLinks } from "./site/navigation";
import { afterPaint, onEachPage } from "./site/page";
import { watchSections } from "./site/sections";
import { watchTaps } from "./site/taps";
import { watchSwitches } from "./switches/panel";
import { Tray } from "./tray/Tray";
import { watchWidgets } from "./widgets/watch";

// Each watcher listens on the document once, so a change of page can neither lose nor double it.
watchTaps();
watchFollowing();
watchLayout();
watchSections();
watchSwitches();
watchActive();
watchPreparing();
watchChips();
watchSteps();
watchWidgets();
watchHouse();
watchSaving();
// After the widgets, whose settings it may bring back.
watchLinks();
onSeatedEdit((thing) =>
  import("./table/linked").then(({ sheetEdited }) => sheetEdited(thing), partFailed),
);

onEachPage(() =>
  mountFeatures({
    offline: async () => ({ default: Status }),
    table: () =>
      isPlayersScreen() ? import("./audience/PlayersScreen") : import("./table/TablePage"),
    house: () => import("./house/HousePage"),
    odds: () => import("./odds/OddsPage"),
    characters: () => import("./characters/CharactersPage"),
  }),
);

render(
  <>
    <Tray>
      <SavingLine />
    </Tray>
    <Search />
  </>,
  document.body.appendChild(document.createElement("div")),
);
// Where data is dear, the engine waits until something needs it. The players' screen never does.
if (!frugal() && !isPlayersScreen()) void afterPaint().then(startEngine);
