import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import "twenty48";

const STRINGS = { title: "Guest" };

function App() {
  const [size, setSize] = useState(5);
  const [heard, setHeard] = useState(0);
  return (
    <>
      <game-2048
        size={size}
        seed="hosts"
        storage-key="host"
        strings={STRINGS}
        ongame-move={() => setHeard((count) => count + 1)}
      />
      <output>{heard}</output>
      <button type="button" onClick={() => setSize(3)}>
        Shrink
      </button>
    </>
  );
}

createRoot(document.querySelector("main")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
