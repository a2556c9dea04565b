#include "engine/search/shk-searcher.h"

#include <pthread.h>

#include "engine/search/shk-deepening.h"
#include "engine/search/shk-endgame.h"
#include "rules/shk-movegen.h"

/* An only move needs no more thought than gives it a rough score. */
#define ONLY_MOVE_DEPTH 4

/* Where the tables know the result, a search only looks for a quick finish or a trap to set. */
#define KNOWN_RESULT_NODES 100000

/* For ranking the moves as they stand if a draw goes unclaimed. */
#define RANKING_NODES 30000
#define RANKING_TIME_SHARE 4

/* Reduced lines lag behind the nominal depth, so a shorter win may turn up this much later. */
#define DEPTH_PAST_A_WIN 6

/* On a clock, a new best move or a fall in the score earns time, less with each later depth. */
#define LEAST_DIFFICULTY 0.7
#define DOUBT_KEPT 0.6
#define WORRYING_FALL 40.0

/* Plain pthreads, because ThreadSanitizer cannot follow GLib's locks. */
typedef struct
{
  ShkWorker worker;
  ShkDeepening deepening;
  guint number;
  pthread_t id;
  gboolean running;
} Thread;

struct _ShkSearcher
{
  ShkHashTable *hash_table;
  gboolean has_searched;
  ShkDrawRules rules;
  Thread *threads;
  guint n_threads;
  atomic_bool all_stop;
};

/* What the tables said of the root's moves. */
typedef struct
{
  gboolean known;
  int score;
  guint n_surest;
} Verdict;

ShkSearcher *
shk_searcher_new (const ShkNetwork *network, gsize hash_bytes, guint n_threads)
{
  ShkSearcher *searcher = g_new0 (ShkSearcher, 1);

  searcher->hash_table = shk_hash_table_new (hash_bytes);
  searcher->threads = g_aligned_alloc0 (n_threads, sizeof (Thread), alignof (Thread));
  searcher->n_threads = n_threads;

  for (guint i = 0; i < n_threads; i++)
    {
      searcher->threads[i].number = i;
      searcher->threads[i].worker.network = network;
      searcher->threads[i].worker.hash_table = searcher->hash_table;
      searcher->threads[i].worker.all_stop = &searcher->all_stop;
      shk_sums_init (searcher->threads[i].worker.sums, &network->weights);
    }
  shk_searcher_set_tuning (searcher, &SHK_TUNING_INIT);

  return searcher;
}

void
shk_searcher_free (ShkSearcher *searcher)
{
  shk_hash_table_free (searcher->hash_table);
  g_aligned_free (searcher->threads);
  g_free (searcher);
}

void
shk_searcher_set_tuning (ShkSearcher *searcher, const ShkTuning *tuning)
{
  for (guint i = 0; i < searcher->n_threads; i++)
    searcher->threads[i].worker.tuning = *tuning;
}

void
shk_searcher_set_plain_evaluation (ShkSearcher *searcher, gboolean plain)
{
  for (guint i = 0; i < searcher->n_threads; i++)
    searcher->threads[i].worker.plain_evaluation = plain;
}

void
shk_searcher_forget (ShkSearcher *searcher)
{
  shk_hash_table_clear (searcher->hash_table);
}

/* Helpers search the same root, and help only by what they leave in the hash table. */
static void *
help (void *data)
{
  Thread *thread = data;
  guint depth = 1 + thread->number % 2;

  while (depth <= SHK_MAX_DEPTH && shk_deepening_search (&thread->deepening, depth))
    depth++;

  return NULL;
}

static guint64
count_nodes (ShkSearcher *searcher)
{
  guint64 nodes = searcher->threads[0].worker.nodes;

  for (guint i = 1; i < searcher->n_threads; i++)
    nodes += atomic_load_explicit (&searcher->threads[i].worker.shared_nodes, memory_order_relaxed);

  return nodes;
}

/* Turns the search's steps into a score. */
static ShkLine
publish (const ShkLine *line, const Verdict *verdict)
{
  ShkLine published = *line;

  if (verdict->known && !shk_score_is_finish (line->score))
    published.score = verdict->score;
  if (!shk_score_is_decisive (published.score))
    published.score /= SHK_STEPS_PER_SCORE;

  return published;
}

static void
report (ShkSearcher *searcher, const Verdict *verdict, const ShkLimits *limits)
{
  const ShkDeepening *deepening = &searcher->threads[0].deepening;

  if (limits->request->on_progress == NULL)
    return;

  g_autofree ShkLine *lines = g_new (ShkLine, deepening->n_wanted);

  for (guint i = 0; i < deepening->n_wanted; i++)
    lines[i] = publish (&deepening->lines[i], verdict);
  shk_limits_report (limits, deepening->depth, count_nodes (searcher), lines, deepening->n_wanted);
}

static gboolean
is_settled (const ShkDeepening *deepening, const Verdict *verdict, const ShkRequest *request)
{
  gboolean all_proved = TRUE;

  if (!request->analysis && deepening->n_lines == 1 && deepening->depth >= ONLY_MOVE_DEPTH)
    return TRUE;
  if (!request->analysis && verdict->known && deepening->worker->nodes >= KNOWN_RESULT_NODES)
    return TRUE;

  for (guint i = 0; i < deepening->n_wanted; i++)
    {
      int score = ABS (deepening->lines[i].score);
      int plies = (shk_score_is_finish (score) ? SHK_SCORE_WIN : SHK_SCORE_TABLEBASE_WIN) - score;

      all_proved &=
          shk_score_is_decisive (score) && plies + DEPTH_PAST_A_WIN <= (int) deepening->depth;
    }

  return all_proved;
}

static void
lead (ShkSearcher *searcher, const Verdict *verdict, ShkLimits *limits)
{
  ShkDeepening *deepening = &searcher->threads[0].deepening;
  const ShkLine *best = &deepening->lines[0];
  double doubt = 0;

  do
    {
      ShkMove last_move = best->moves[0];
      int last_score = best->score;

      if (!shk_deepening_search (deepening, deepening->depth + 1))
        return;

      report (searcher, verdict, limits);

      doubt = doubt * DOUBT_KEPT + !shk_move_equal (&last_move, &best->moves[0])
              + CLAMP ((last_score - best->score) / WORRYING_FALL, 0, 1);
    }
  while (!is_settled (deepening, verdict, limits->request)
         && shk_limits_allow_deeper (limits, deepening->depth, LEAST_DIFFICULTY + doubt));
}

/* Returns the root's best line, in steps. */
static ShkLine
run_threads (ShkSearcher *searcher,
             const ShkSearchNode *root,
             const ShkMoveList *moves,
             gboolean ranked,
             const Verdict *verdict,
             ShkLimits *limits,
             guint *depth)
{
  Thread *threads = searcher->threads;
  const ShkDeepening *best = &threads[0].deepening;

  atomic_store (&searcher->all_stop, FALSE);
  for (guint i = 0; i < searcher->n_threads; i++)
    {
      shk_deepening_init (&threads[i].deepening, &threads[i].worker, root, moves->moves,
                          moves->length, limits->request->n_lines);
      threads[i].deepening.draw_order = ranked ? moves->moves : NULL;
      threads[i].running = i > 0 && moves->length > 1
                           && pthread_create (&threads[i].id, NULL, help, &threads[i]) == 0;
    }

  lead (searcher, verdict, limits);
  atomic_store (&searcher->all_stop, TRUE);

  for (guint i = 1; i < searcher->n_threads; i++)
    {
      if (threads[i].running)
        pthread_join (threads[i].id, NULL);
      if (threads[0].worker.stopped && threads[i].deepening.depth > best->depth
          && limits->request->depth == 0)
        best = &threads[i].deepening;
    }

  ShkLine line = best->lines[0];

  *depth = best->depth;
  for (guint i = 0; i < searcher->n_threads; i++)
    shk_deepening_clear (&threads[i].deepening);

  return line;
}

static void
ready_workers (ShkSearcher *searcher,
               const ShkPath *path,
               const ShkSearchNode *root,
               ShkTablebase *tables,
               ShkLimits *limits)
{
  for (guint i = 0; i < searcher->n_threads; i++)
    {
      ShkWorker *worker = &searcher->threads[i].worker;

      worker->path = *path;
      worker->tables = tables;
      worker->table_pieces =
          tables != NULL ? (int) shk_tablebase_get_max_pieces (tables, root->position.rule_set) : 0;
      worker->nodes = 0;
      worker->limits = i == 0 ? limits : NULL;
      worker->next_check = shk_limits_get_next_check (limits, 0);
      worker->stopped = FALSE;
      atomic_store (&worker->shared_nodes, 0);
    }
}

/* Sorts @moves, best first, by a small search with every count started afresh. */
static void
rank_moves (ShkSearcher *searcher,
            const ShkPath *path,
            const ShkSearchNode *root,
            ShkTablebase *tables,
            const ShkLimits *limits,
            ShkMoveList *moves)
{
  ShkRequest request = *limits->request;
  ShkLimits brief = *limits;
  ShkDeepening deepening;

  request.nodes = request.nodes != 0 ? MIN (request.nodes, RANKING_NODES) : RANKING_NODES;
  brief.request = &request;
  brief.longest_time /= RANKING_TIME_SHARE;
  ready_workers (searcher, path, root, tables, &brief);
  shk_deepening_init (&deepening, &searcher->threads[0].worker, &(ShkSearchNode){ root->position },
                      moves->moves, moves->length, moves->length);

  while (deepening.depth < SHK_MAX_DEPTH && shk_deepening_search (&deepening, deepening.depth + 1))
    for (guint i = 0; i < moves->length; i++)
      moves->moves[i] = deepening.lines[i].moves[0];

  shk_deepening_clear (&deepening);
}

/* Short of a proved finish, only the tables' own choice is sure to win before the count runs out,
 * or to hold out longest. */
static void
insist_on_progress (ShkLine *line, const ShkMoveList *moves, const Verdict *verdict)
{
  if (!verdict->known || (shk_score_is_finish (line->score) && line->score > 0))
    return;

  for (guint i = 0; i < verdict->n_surest; i++)
    if (shk_move_equal (&moves->moves[i], &line->moves[0]))
      return;

  *line = (ShkLine){ verdict->score, .length = 1, .moves = { moves->moves[0] } };
}

void
shk_searcher_search (ShkSearcher *searcher,
                     const ShkGame *game,
                     ShkTablebase *tables,
                     GRand *rand,
                     ShkLimits *limits,
                     ShkSearchResult *result)
{
  ShkPath path;
  ShkSearchNode root = shk_path_start (&path, game);
  g_auto (ShkMoveList) moves;
  Verdict verdict = { 0 };

  shk_move_list_init (&moves);
  shk_position_list_moves (&root.position, &moves);
  for (guint i = 0; rand != NULL && i < moves.length; i++)
    shk_move_list_swap (&moves, i, g_rand_int_range (rand, (int) i, (int) moves.length));

  if (searcher->has_searched && searcher->rules != shk_game_get_draw_rules (game))
    shk_searcher_forget (searcher);
  searcher->rules = shk_game_get_draw_rules (game);
  searcher->has_searched = TRUE;
  shk_hash_table_age (searcher->hash_table);

  verdict.known =
      tables != NULL && limits->request->n_lines <= 1
      && shk_endgame_sift_moves (tables, &path, &root, &moves, &verdict.n_surest, &verdict.score);

  gboolean ranked = !verdict.known && limits->request->n_lines <= 1 && moves.length > 1
                    && shk_path_nears_draw (&path, &root);

  if (ranked)
    rank_moves (searcher, &path, &root, tables, limits, &moves);

  /* The tables give all the remaining moves one result, so the search goes without them. */
  ready_workers (searcher, &path, &root, verdict.known ? NULL : tables, limits);

  ShkLine line = run_threads (searcher, &root, &moves, ranked, &verdict, limits, &result->depth);

  insist_on_progress (&line, &moves, &verdict);
  result->line = publish (&line, &verdict);
  result->score = result->line.score;
  result->nodes = count_nodes (searcher);
}
