folder:
  pt: uma pasta nova ou vazia, ou a de um build anterior
  en: a new or empty folder, or that of an earlier build
--url:
  pt: o endereço em que o site vai ficar, para o link ter imagem nos apps de conversa
  en: the address that the site will have, so that its link has a picture in chat apps
bad-url:
  pt: precisa ser um endereço como https://example.org/maumau/
  en: must be an address such as https://example.org/maumau/
fetching: {pt: "Baixando {name}…", en: "Fetching {name}…"}
done:
  pt: "O site está em {folder}. Copie a pasta para qualquer hospedagem de arquivos."
  en: "The site is in {folder}. Copy it to any file host."
try:
  pt: 'Para ver aqui mesmo: python3 -m http.server --bind 127.0.0.1 --directory "{folder}"'
  en: 'To try it here: python3 -m http.server --bind 127.0.0.1 --directory "{folder}"'
not-a-folder: {pt: "é um arquivo, e não uma pasta", en: "is a file, not a folder"}
not-ours:
  pt: "esta pasta não é de um build, e já tem '{name}'. Nada foi alterado: escolha uma pasta nova ou vazia"
  en: "no build made this folder, and it holds '{name}'. Nothing was changed: choose a new or empty folder"
in-the-way:
  pt: "o site precisa desse nome, e nenhum build escreveu esse arquivo. Nada foi alterado: tire-o daí"
  en: "the site needs this name, and no build wrote this file. Nothing was changed: move it away"
no-npm:
  pt: "{name} vem pelo npm, que não está instalado. Instale o Node.js, ou copie o arquivo para {cache}"
  en: "{name} comes through npm, which is not installed. Install Node.js, or copy the file into {cache}"
not-fetched:
  pt: "o {client} não conseguiu baixar {name}. Confira a conexão e o registro configurado nele, ou copie o arquivo para {cache}. Ele disse:\n{said}"
  en: "{client} could not fetch {name}. Check the connection and the registry that it is set to, or copy the file into {cache}. It said:\n{said}"
wrong-hash:
  pt: "{name} veio pelo {client} com outro hash, e não foi usado. Tente de novo, ou copie o arquivo certo para {cache}"
  en: "{name} came through {client} with the wrong hash, and was not used. Try again, or copy the right file into {cache}"
