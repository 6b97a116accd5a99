export const campaignCause = { unknownScenario: 'There is no scenario “{name}”.' };

export const readCampaign = { name: 'an Oubliette campaign' };
