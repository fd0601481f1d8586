fetch("/api/cookies").then(async (answer) => postMessage(await answer.text()));
