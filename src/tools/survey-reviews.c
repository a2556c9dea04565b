/* Reviews files of games, and counts verdicts, explanations, and agreement with a longer search. */

#include "coach/review/shk-judgement.h"
#include "pdn/shk-pdn-decode.h"
#include "pdn/shk-pdn-reader.h"
#include "tools/tool.h"

#define LONGER_FACTOR 10

typedef struct
{
  guint compare_every;

  guint n_choices;
  guint verdicts[SHK_N_VERDICTS];
  guint concrete[SHK_N_VERDICTS];
  /* By the usual verdict, and then the longer search's. */
  guint compared[SHK_N_VERDICTS][SHK_N_VERDICTS];
} Survey;

static void
survey_move (Survey *survey, const ShkGame *game, const ShkRoute *route)
{
  ShkJudgement usual;
  ShkJudgement longer;

  shk_judge_move (game, route, SHK_JUDGEMENT_NODES, NULL, &usual);
  survey->verdicts[usual.verdict]++;
  survey->concrete[usual.verdict] += shk_explanation_is_concrete (&usual.explanation);

  if (usual.verdict != SHK_VERDICT_FORCED && survey->compare_every > 0
      && ++survey->n_choices % survey->compare_every == 0)
    {
      shk_judge_move (game, route, (guint64) LONGER_FACTOR * SHK_JUDGEMENT_NODES, NULL, &longer);
      survey->compared[usual.verdict][longer.verdict]++;
    }
}

static gboolean
survey_file (Survey *survey, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *text = shk_pdn_load_file (file, NULL, error);

  if (text == NULL)
    return FALSE;

  g_autoptr (ShkPdnReader) reader = shk_pdn_reader_new (text);

  for (ShkRecord *record; (record = shk_pdn_reader_next (reader, NULL)) != NULL;
       shk_record_free (record))
    {
      g_autoptr (ShkGame) game = shk_record_to_game (record, shk_record_get_root (record));

      for (const ShkNode *node = shk_node_get_first_child (shk_record_get_root (record));
           node != NULL; node = shk_node_get_first_child (node))
        {
          survey_move (survey, game, shk_node_get_route (node));
          shk_game_play (game, shk_node_get_route (node));
        }
    }

  return TRUE;
}

static void
print_survey (const Survey *survey)
{
  g_print ("verdict\tmoves\tconcrete");
  for (ShkVerdict longer = SHK_VERDICT_BEST; longer < SHK_N_VERDICTS; longer++)
    g_print ("\tlonger:%s", shk_verdict_get_keyword (longer));

  for (ShkVerdict usual = 0; usual < SHK_N_VERDICTS; usual++)
    {
      g_print ("\n%s\t%u\t%u", shk_verdict_get_keyword (usual), survey->verdicts[usual],
               survey->concrete[usual]);
      for (ShkVerdict longer = SHK_VERDICT_BEST; longer < SHK_N_VERDICTS; longer++)
        g_print ("\t%u", survey->compared[usual][longer]);
    }

  g_print ("\n");
}

int
main (int argc, char **argv)
{
  int compare_every = 0;
  const GOptionEntry entries[] = {
    { "compare", 0, 0, G_OPTION_ARG_INT, &compare_every,
      "Also judge every Nth unforced move with ten times the nodes", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;

  if (!tool_parse_options ("FILE…", entries, &argc, &argv))
    return SHK_EXIT_BAD_USAGE;
  if (argc < 2)
    return tool_fail (SHK_EXIT_BAD_USAGE, "Name at least one file of games");

  Survey survey = { MAX (compare_every, 0) };

  for (int i = 1; i < argc; i++)
    if (!survey_file (&survey, argv[i], &error))
      return tool_fail (SHK_EXIT_BAD_INPUT, "%s", error->message);

  print_survey (&survey);

  return 0;
}
