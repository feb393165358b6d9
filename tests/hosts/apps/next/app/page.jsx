import { Game } from "./game.jsx";

export const dynamic = "force-dynamic";

export default function Page() {
  return <Game />;
}
