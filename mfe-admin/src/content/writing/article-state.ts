export function articleState(article: { is_draft: boolean; created_at: string }) {
  if (article.is_draft) return 'draft';
  return new Date(article.created_at) > new Date() ? 'scheduled' : 'published';
}
