import type { MessageName } from "../../../rubric/strategy-messages.ts";

/** Each says what was checked, where, and what to try. */
export const ENGLISH: Readonly<Record<MessageName, string>> = {
  short:
    "Your essay is short so far (word count: {count}), and stops at “{quote}”. To find more to say, write down everything that comes to mind for three minutes, then pick the best idea and develop it.",
  repeated_sentence:
    "The sentence “{quote}” appears more than once. Ask yourself “why?” or “what else?”, and put the answer in place of the repeat.",
  one_block:
    "Your {count} sentences show here as one block, with no paragraph breaks. If you wrote it that way, list your main points or events, and give each a paragraph. Look for a place to break near “{quote}”.",
  long_paragraph:
    "The paragraph that begins “{quote}” holds most of your essay, with {count} words. List the points that it makes, and give each a paragraph of its own.",
  scattered:
    "{count} of your paragraphs have one sentence each, starting with “{quote}”. Make a quick outline: choose two or three main points, and gather the sentences that belong to each.",
  copied_prompt:
    "Your first sentence, “{quote}”, is taken from the question. Open in your own words, with a fact or a short scene that leads to your main idea.",
  bare_reply:
    "You open with “{quote}”, a reply to a question that your reader may not have seen. Introduce the issue first, and then say where you stand.",
  announcement:
    "In “{quote}” you announce what you are going to write. Try stating the main idea itself, in a sentence that makes the reader want to go on.",
  thin_opening:
    "Your opening paragraph is a single sentence: “{quote}”. Build it up: catch the reader's interest, give your main idea, and hint at the points to come.",
  thin_paragraph:
    "The paragraph “{quote}” has only one sentence. Add a detail or an example and explain what it shows, or join it to the paragraph where it belongs.",
  no_reasons:
    "Your essay does not use words such as “because” or “therefore” to point out its reasons. Reread “{quote}”, ask “why?”, and make sure that the answer is spelled out.",
  no_examples:
    "No phrase such as “for example” points your reader to evidence. Near “{quote}”, try adding one specific case, fact or quotation, and explain what it shows.",
  one_sided:
    "Your essay has no words such as “however” or “some people say” that bring in another view. Think of what someone might say against “{quote}”, and answer them.",
  unfinished:
    "Your essay breaks off at “{quote}”. Finish that thought, and then close with what you most want the reader to remember.",
  no_closing:
    "Your essay ends at “{quote}”, with no closing phrase and few words from your opening. Make sure that the ending returns to your main idea and says why it matters.",
  copied_ending:
    "In your last paragraph, “{quote}” repeats your opening word for word. Say it in a new way that draws on what you have shown since.",
  thin_ending:
    "Your last paragraph is a single sentence: “{quote}”. Try a fuller conclusion that pulls your points together and leaves the reader something to think about.",
  topic_jump:
    "The paragraph that begins “{quote}” shares no key words with the one before it. Add a bridge: pick up an idea from the earlier paragraph and show how it leads here.",
  few_links:
    "From “{quote}”, {count} sentences in a row have no linking word such as “because”, “but” or “for example”. Work out how each relates to the one before, and add a link where it helps.",
  vague_words:
    "You use general words such as “{word}” {count} times. Start with the sentence “{quote}”, and choose a word that says exactly what you mean.",
  repeated_word:
    "The word “{word}” comes {count} times in a short stretch, from “{quote}”. Try a more exact word in some places, or combine sentences so that you need it less.",
  long_sentence:
    "The sentence that begins “{quote}” runs for {count} words. Read it aloud, find the separate ideas in it, and give each the room that it needs.",
  same_openers:
    "From “{quote}”, {count} sentences in a row begin with “{word}”. Unless you want that effect, combine two of them or start one in another way.",
  one_more_point:
    "Your essay has {count} words, which leaves room to say more. Ask “why?” and “how?” about “{quote}”, jot down your answers, and work the best one into the essay.",
  reread:
    "To take your essay further, read it aloud as if you were new to the subject. Stop at “{quote}” and ask: what would a reader want to know more about here?",
};
