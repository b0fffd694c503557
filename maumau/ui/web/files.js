// Files into the app, and out of it.

/** A file as `Upload` takes it. One over the `limit` goes with no data. @param {File} file @param {number} limit */
export function readFile(file, limit) {
  const about = { name: file.name, size: file.size, data: "" };
  if (file.size > limit) return about;
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve({ ...about, data: String(reader.result).split("base64,")[1] ?? "" });
    reader.readAsDataURL(file);
  });
}

/** @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
