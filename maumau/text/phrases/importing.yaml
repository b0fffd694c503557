failed:
  pt: "Não deu para importar {file}: {cause}. Nada mudou."
  en: "{file} could not be imported: {cause}. Nothing changed."
unreadable: {pt: "{why}", en: "{why}"}
not-ours: {pt: isso não é um arquivo salvo pelo Maumau, en: this is not a file that Maumau saved}
spreadsheet:
  pt: "{file} é uma planilha. Ela abre no seu programa de planilhas, e não aqui."
  en: "{file} is a spreadsheet. It opens in your spreadsheet program, not here."
pasted: {pt: O texto colado, en: The pasted text}
elsewhere:
  pt:
    one: "{file} traz {what}, e isso abre em outra página."
    other: "{file} e os outros iguais a ele, {n} ao todo, trazem {what}. Isso abre em outra página."
  en:
    one: "{file} holds {what}, which opens elsewhere."
    other: "{file} and the others like it, {n} in all, each hold {what}, which opens elsewhere."
open-in: {pt: "Abrir em {page}", en: "Open in {page}"}
