/** Sample texts by language. */
export const SAMPLES = {
  en: [
    "Sorry for the late reply! I missed the train this morning, so I will probably get there around nine. Could you start the meeting without me and send your notes when you have a minute?",
    "Hello, my order arrived yesterday with the wrong charger, and the receipt shows a different address. Please tell me how to return it, and whether the refund includes delivery.",
    "waterproof hiking boots\nwireless keyboard with backlight\ncheap flights to Lisbon in February\nvegetarian restaurant open on Sunday",
  ],
  es: [
    "¡Perdón por contestar tan tarde! Esta mañana perdí el autobús, así que llegaré después de las nueve. ¿Podrías empezar la reunión sin mí y enviarme tus notas cuando tengas un momento?",
    "Buenos días: mi pedido llegó ayer con un cargador que no es el mío, y en la factura aparece otra dirección. ¿Cómo puedo devolverlo? También quería saber si el envío está incluido.",
    "botas de montaña para niños\nteclado inalámbrico en español\nvuelos baratos a Bogotá en febrero\ncafetería abierta cerca de la estación",
  ],
} satisfies Record<string, string[]>;

export type SampleLanguage = keyof typeof SAMPLES;

/** The sample after `text`, or the first when `text` is not one. */
export function nextSample(language: SampleLanguage, text: string): string {
  const samples = SAMPLES[language];
  return samples[(samples.indexOf(text) + 1) % samples.length];
}
