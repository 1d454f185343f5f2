/** Choosing what to test, from those that a sheet's outline lists. */
import { field } from "../ui/fields.js";

/** Each choice's id is the JSON of the fields that pick its test. @param {API.Outline["tests"]} tests */
export const subjectField = (tests) => field("choice", "subject", "Что проверяем", "What to test", {
  required: true, choices: tests.map((test) => ({ ...test, id: JSON.stringify(test.fields) })),
});

/** Puts the chosen test's fields in place of the subject. @param {API.Fields} values @returns {API.Fields} */
export const withSubject = ({ subject = "{}", ...terms }) => ({ ...JSON.parse(String(subject)), ...terms });
