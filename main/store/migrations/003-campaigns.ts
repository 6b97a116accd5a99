export const createCampaigns = '';
