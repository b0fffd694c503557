failed:
  pt: "Não deu para importar {file}: {cause}. Nada mudou com esse arquivo."
  en: "{file} could not be imported: {cause}. That file changed nothing."
unreadable: {pt: "{why}", en: "{why}"}
