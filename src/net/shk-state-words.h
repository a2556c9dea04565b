#pragma once

/* The protocol's words, in the order of their enumerations. Each list ends with NULL, and those of
 * results and endings start after "none". */
extern const char *const shk_side_words[];
extern const char *const shk_phase_words[];
extern const char *const shk_result_words[];
extern const char *const shk_ending_words[];
