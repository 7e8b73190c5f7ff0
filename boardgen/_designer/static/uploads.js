// Files that are chosen together: sheets, price lists or sites, and the pictures that they may name.
import { upload } from "./server.js";

const isPicture = ({ name }) => /\.(a?png|jpe?g|jfif|svg|webp|hei[cf]|avif|gif|bmp|tiff?)$/i.test(name);

// Beside any other file, pictures are only its attachments.
export const mainFiles = (files) => (files.every(isPicture) ? files : files.filter((file) => !isPicture(file)));

export async function withTheirPictures(files) {
  const main = mainFiles(files);
  const [uploads, pictures] = await Promise.all([main, files.filter((file) => !main.includes(file))].map((some) => Promise.all(some.map(upload))));
  const attachments = Object.fromEntries(pictures.map(({ name, data }) => [name, data]));
  return uploads.map((each) => ({ ...each, attachments }));
}
