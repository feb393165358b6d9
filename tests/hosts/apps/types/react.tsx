import { useRef } from "react";
import type { Game2048Element } from "twenty48";

export function App() {
  const game = useRef<Game2048Element>(null);
  return (
    <main>
      <game-2048
        ref={game}
        key="one"
        className="wide"
        size={5}
        ongame-move={({ detail }) => detail.score satisfies number}
      />
      {/* @ts-expect-error: no such mode. */}
      <game-2048 mode="threes" />
    </main>
  );
}
