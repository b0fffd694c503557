damaged:
  pt: "os dados estão danificados ({detail})"
  en: "the data is damaged ({detail})"
newer:
  pt: "os dados vêm de uma versão mais nova do Maumau (formato {detail})"
  en: "the data comes from a newer version of Maumau (format {detail})"
other-kind:
  pt: "os dados são de outro tipo ({detail})"
  en: "the data is of another kind ({detail})"
too-large:
  pt: "os dados passam do limite de {detail}"
  en: "the data is over the limit of {detail}"
not-json:
  pt: "o JSON está cortado ou mal escrito na linha {line}, coluna {at}"
  en: "the JSON is cut short or malformed at line {line}, column {at}"
