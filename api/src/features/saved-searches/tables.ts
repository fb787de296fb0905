export interface SavedSearchTables {}
