#pragma once

#include "rules/shk-game.h"

/* What a lesson says to some of the moves that can be tried. */
typedef struct
{
  gboolean right;
  /* Arrays of ShkRoute: each is a move that this answers, and the play that follows it. */
  GPtrArray *lines;
  /* NULL where a right move leads straight into the next step. */
  char *text;
  /* What the lines show, in the keywords of docs/lessons.md. */
  GStrv claims;
} ShkAnswer;

/* A position with a task. Every legal move has one answer. */
typedef struct
{
  ShkGame *game;
  char *task;
  ShkBitboard rings;
  /* Of ShkRoute. */
  GArray *arrows;
  GPtrArray *answers;
  /* Played to the end against the tables, with the only answer's text to follow. */
  gboolean sparring;
} ShkLessonStep;

typedef struct
{
  char *id;
  char *title;
  /* The title of the group that this lesson opens, or NULL. */
  char *heading;
  GPtrArray *steps;
} ShkLesson;

typedef enum
{
  SHK_COURSE_BEGINNER,
  SHK_COURSE_CLUB,
  SHK_COURSE_OTHER_RULES,
} ShkCourseId;

#define SHK_N_COURSES 3

/* Translated. */
const char *shk_course_get_title (ShkCourseId id);

/* A course is an array of ShkLesson in the order of teaching, with their texts translated. */
GPtrArray *shk_course_load (ShkCourseId id);

/* The same for the rules that differ from checkers. Each lesson is one step with no wrong move. */
GPtrArray *shk_course_load_differences (void);

/* Reads the format of docs/lessons.md. */
GPtrArray *shk_course_read (const char *text, GError **error);

/* @finished lists ids, the latest last, and may have some that the course lacks. */
gboolean shk_lesson_is_finished (const ShkLesson *lesson, GStrv finished);

guint shk_course_count_finished (GPtrArray *course, GStrv finished);

/* The index of the first such lesson; the course's length if there is none. */
guint shk_course_find_unfinished (GPtrArray *course, GStrv finished);

/* The course to go on with: that of the lesson finished last, or else the first with a lesson left.
 * With none left in any, it is the beginner's. */
ShkCourseId shk_course_find_current (GPtrArray *const courses[SHK_N_COURSES], GStrv finished);

/* NULL if no line begins with @route's move. @line may be NULL. */
const ShkAnswer *
shk_lesson_step_find_answer (const ShkLessonStep *step, const ShkRoute *route, GArray **line);

/* The move of the step's first arrow, or else of its first right answer. */
const ShkRoute *shk_lesson_step_get_hint (const ShkLessonStep *step);
