// Lets a figure on any page print that page or copy some text.
document.addEventListener("click", async ({ target }) => {
  if (target.closest?.("[data-print]")) print();
  const copier = target.closest?.("[data-copy]");
  if (!copier) return;
  try {
    await navigator.clipboard.writeText(copier.dataset.copy);
    copier.dataset.copied = "";
    setTimeout(() => delete copier.dataset.copied, 2000);
  } catch {
    prompt("Copy this:", copier.dataset.copy); // only secure pages are given the clipboard
  }
});
