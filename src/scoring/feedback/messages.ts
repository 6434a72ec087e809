/** What students are told where the rubric has no words of its own. A colon leads into a description. */
export interface Messages {
  readonly blank: string;
  readonly unmet: string;
  readonly misconception: string;
  /** For a category without feedback or description. */
  readonly general: string;
}

/** By language. They are model-written, and phrased so that they suit a student of any gender. */
export const MESSAGES: Readonly<Partial<Record<string, Messages>>> = {
  en: {
    blank: "There is no answer yet. Write what you think, even if you are not sure.",
    unmet: "Your answer does not yet meet this point: ",
    misconception: "Think again about this idea in your answer: ",
    general: "Your answer can be improved. Read the question again and check each step of your explanation.",
  },
  he: {
    blank: "עדיין אין תשובה. כדאי לכתוב מה דעתך, גם בלי להיות בטוחים.",
    unmet: "התשובה עדיין לא עונה על הנקודה הזאת: ",
    misconception: "כדאי לחשוב שוב על הרעיון הזה בתשובה: ",
    general: "אפשר לשפר את התשובה. כדאי לקרוא שוב את השאלה ולבדוק כל שלב בהסבר.",
  },
  ar: {
    blank: "لا توجد إجابة بعد. من المفيد كتابة رأيك حتى من دون تأكّد.",
    unmet: "الإجابة لا تستوفي هذه النقطة بعد: ",
    misconception: "من المفيد إعادة التفكير في هذه الفكرة الواردة في الإجابة: ",
    general: "يمكن تحسين الإجابة. من المفيد قراءة السؤال مرة أخرى ومراجعة كل خطوة في الشرح.",
  },
  tr: {
    blank: "Henüz bir cevap yok. Emin olmasan da düşündüğünü yaz.",
    unmet: "Cevabın henüz şu noktayı karşılamıyor: ",
    misconception: "Cevabındaki şu fikri yeniden düşün: ",
    general: "Cevabın geliştirilebilir. Soruyu yeniden oku ve açıklamanın her adımını kontrol et.",
  },
  de: {
    blank: "Hier steht noch keine Antwort. Schreib auf, was du denkst, auch wenn du unsicher bist.",
    unmet: "Diesen Punkt erfüllt deine Antwort noch nicht: ",
    misconception: "Überdenke diese Idee in deiner Antwort: ",
    general: "Deine Antwort lässt sich verbessern. Lies die Frage noch einmal und prüfe jeden Schritt.",
  },
  es: {
    blank: "Todavía no hay respuesta. Escribe lo que piensas, aunque tengas dudas.",
    unmet: "Tu respuesta aún no cumple este punto: ",
    misconception: "Vuelve a pensar en esta idea de tu respuesta: ",
    general: "Tu respuesta puede mejorar. Lee de nuevo la pregunta y revisa cada paso de tu explicación.",
  },
  fr: {
    blank: "Il n'y a pas encore de réponse. Écris ce que tu penses, même si tu as des doutes.",
    unmet: "Ta réponse ne remplit pas encore ce point : ",
    misconception: "Repense à cette idée dans ta réponse : ",
    general: "Ta réponse peut être améliorée. Relis la question et vérifie chaque étape de ton explication.",
  },
  ru: {
    blank: "Ответа пока нет. Напиши, что ты думаешь, даже если сомневаешься.",
    unmet: "В ответе пока не раскрыт этот пункт: ",
    misconception: "Подумай ещё раз над этой мыслью в своём ответе: ",
    general: "Ответ можно улучшить. Перечитай вопрос и проверь каждый шаг объяснения.",
  },
};
